// The SearchIdioms module.
