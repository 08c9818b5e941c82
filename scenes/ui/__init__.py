"""What every scene is made of: intents, controls, the focus ring and notices."""
