"""The site, its API, its workers and its database. Nothing in here is a public interface."""
