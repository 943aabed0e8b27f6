// The ViewControls module.
