// The SearchViews module.
