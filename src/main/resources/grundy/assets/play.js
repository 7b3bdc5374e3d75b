// The Play tab.
