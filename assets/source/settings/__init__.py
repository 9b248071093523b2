"""The four places of the campaign: backdrops, props and the layout of each level."""
