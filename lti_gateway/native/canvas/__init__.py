"""Canvas's Asset Processor, which its pages call a document processor."""
