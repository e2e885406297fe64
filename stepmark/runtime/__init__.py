"""Edges that every role shares: settings, events, blobs, gRPC and telemetry."""
