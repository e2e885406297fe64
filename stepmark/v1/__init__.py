"""Generated from protos/ by `make stubs`. Do not edit."""
