"""The web page: a second front end. It parses requests and shapes answers, and knows no rule."""
