"""The pages and the REST API: a folder for each feature, and here what they share."""
