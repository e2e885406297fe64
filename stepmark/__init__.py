"""The ground that the gateway and the services share."""
