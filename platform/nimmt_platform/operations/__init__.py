"""What whoever runs a site needs: its health, its metrics, and its place behind a proxy."""
