# How this language, or its treebank, differs from what the base pack assumes.
$sections
