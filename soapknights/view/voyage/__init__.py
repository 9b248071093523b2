"""The true ending: a voyage down the whole river, and the duck that lives under the sea."""
