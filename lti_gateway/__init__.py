"""The LTI 1.3 tool. It owns all changing state."""
