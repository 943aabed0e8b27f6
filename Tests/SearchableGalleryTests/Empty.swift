// SearchableGalleryTests.
