"""What an operator can see of the gateway: a survey of what waits."""
