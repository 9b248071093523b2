"""The programs that draw and compose everything under assets/."""
