package corpus;

import java.util.Vector;
import java.util.function.IntSupplier;

/** A class of ordinary size and variety. The suite copies it under the names Sample001 to Sample299. */
public class Sample000 implements IntSupplier {
    private static final long PRIME = 1_000_000_007L;

    private final Vector<Object> tokens = new Vector<>();
    private int[] values = new int[2];
    private int size;
    private double weight;
    private String source = "";
    private int position;

    @Override
    public int getAsInt() {
        scan("7*(a+1)");
        add(3);
        add(2);
        sort();
        return search(3) + (int) power(3, 2) + describe().length() + (int) deviation() + distance("a", "b");
    }

    private void scan(String text) {
        source = text;
        while (position < source.length()) {
            char c = source.charAt(position);
            switch (c) {
                case ' ', '\t', '\n' -> position++;
                case '+', '-', '*', '/', '(', ')' -> tokens.addElement(source.substring(position, ++position));
                default -> tokens.addElement(c >= '0' && c <= '9' ? number() : name());
            }
        }
    }

    private Object number() {
        int start = position;
        while (position < source.length() && source.charAt(position) >= '0' && source.charAt(position) <= '9') {
            position++;
        }
        try {
            return Integer.valueOf(source.substring(start, position));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("too large: ".concat(e.getMessage()), e);
        } finally {
            weight += 0.5;
        }
    }

    private Object name() {
        StringBuilder name = new StringBuilder();
        do {
            name.append(source.charAt(position++));
        } while (position < source.length() && source.charAt(position) >= 'a' && source.charAt(position) <= 'z');
        return name;
    }

    private synchronized void add(int value) {
        if (size == values.length) {
            int[] larger = new int[size * 2];
            System.arraycopy(values, 0, larger, 0, size);
            values = larger;
        }
        values[size++] = value;
    }

    private void sort() {
        for (int i = 1; i < size; i++) {
            int value = values[i], j = i;
            for (; j > 0 && values[j - 1] > value; j--) {
                values[j] = values[j - 1];
            }
            values[j] = value;
        }
    }

    private int search(int key) {
        int low = 0, high = size - 1;
        while (low <= high) {
            int middle = low + high >>> 1;
            if (values[middle] == key) {
                return middle;
            } else if (values[middle] < key) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -low - 1;
    }

    private static long power(long base, int exponent) {
        long result = 1;
        for (; exponent > 0; exponent >>= 1, base = base * base % PRIME) {
            result = (exponent & 1) == 0 ? result : result * base % PRIME;
        }
        return result;
    }

    private String describe() {
        StringBuilder text = new StringBuilder();
        synchronized (tokens) {
            for (int i = 0; i < tokens.size(); i++) {
                Object token = tokens.elementAt(i);
                text.append(token instanceof Integer ? "number" : token instanceof String ? (String) token : "name");
            }
        }
        return text.toString();
    }

    private double deviation() {
        double sum = weight, squares = 0;
        for (int value : values) {
            sum += value;
            squares += (double) value * value;
        }
        return size == 0 ? Double.NaN : Math.sqrt(Math.abs(squares / size - sum * sum / (size * size)));
    }

    private static int distance(String from, String to) {
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i < cost.length; i++) {
            for (int j = 0; j < cost[i].length; j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                } else {
                    int replace = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                    cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                }
            }
        }
        return cost[from.length()][to.length()];
    }
}
