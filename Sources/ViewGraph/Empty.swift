// The ViewGraph module.
