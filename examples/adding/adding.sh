#!/bin/sh
# A solution to the kata beside it.
while echo "Numbers?" && read -r numbers; do
  if printf '%s\n' "$numbers" | grep -Eq '^[0-9]+(,[0-9]+)*$'; then
    echo "Sum: $(echo "$numbers" | tr , '\n' | awk '{ sum += $1 } END { print sum }')"
    break
  fi
  echo "[ERROR] Give whole numbers with commas between them."
done
exit 0
