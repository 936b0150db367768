"""What every layer needs: problems, the data that ships, and work spread over processes."""
