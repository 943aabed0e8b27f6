// Gallery.
