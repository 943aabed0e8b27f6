// The ViewAppearance module.
