# The words that a rulebook with no game has in place of the common ones.
book.booklet title: "{name}"
book.zine title: "{name}"
book.handout title: "{name}"
