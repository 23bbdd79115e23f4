"""Every parameter of what is selected."""
