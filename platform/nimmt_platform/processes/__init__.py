"""The long-running processes: web server, scheduler and workers."""
