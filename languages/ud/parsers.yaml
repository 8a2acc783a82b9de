# Rules that rebuild a parser's trees into UD.
