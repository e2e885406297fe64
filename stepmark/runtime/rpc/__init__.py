"""gRPC: serving a stage, and calling one."""
