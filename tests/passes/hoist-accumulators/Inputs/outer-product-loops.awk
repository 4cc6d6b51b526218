# Describes each loop of one block, in AArch64 assembly, that holds an outer product.
/^[a-z0-9_]+:/ { name = $1 }
/^\.LBB[0-9_]+:/ { label = substr($1, 1, length($1) - 1); products = others = 0; next }
$1 ~ /mopa$/ { products++; next }
/[^a-z]za/ { others++ }
$1 ~ /^(b|b\...|[ct]bn?z)$/ && $NF == label && products {
  print name, products, "outer products,", others, "other uses of ZA"
}
