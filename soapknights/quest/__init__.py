"""The Quest's rules: the wilds, the Merchant, the castle and its riddles."""
