/** Loops over arrays of ints: four sorts, a binary search and a histogram. */
public class Sorting {
    static int seed = 1;

    static int[] shuffled(int count) {
        int[] items = new int[count];
        for (int i = 0; i < items.length; i++) {
            seed = seed * 69069 + 1;
            items[i] = seed >>> 12;
        }
        return items;
    }

    static void quick(int[] items, int low, int high) {
        int pivot = items[(low + high) >>> 1], i = low, j = high;
        while (i <= j) {
            while (items[i] < pivot) i++;
            while (items[j] > pivot) j--;
            if (i <= j) {
                int kept = items[i];
                items[i++] = items[j];
                items[j--] = kept;
            }
        }
        if (low < j) quick(items, low, j);
        if (i < high) quick(items, i, high);
    }

    static void insertion(int[] items) {
        for (int i = 1; i < items.length; i++) {
            int item = items[i], j = i - 1;
            for (; j >= 0 && items[j] > item; j--) items[j + 1] = items[j];
            items[j + 1] = item;
        }
    }

    static void bubble(int[] items) {
        for (int end = items.length - 1; end > 0; end--) {
            for (int i = 0; i < end; i++) {
                if (items[i] > items[i + 1]) {
                    int kept = items[i];
                    items[i] = items[i + 1];
                    items[i + 1] = kept;
                }
            }
        }
    }

    static void merge(int[] items, int[] spare, int from, int to) {
        if (to - from < 2) return;
        int middle = (from + to) / 2;
        merge(items, spare, from, middle);
        merge(items, spare, middle, to);
        for (int i = from, j = middle, k = from; k < to; k++) {
            spare[k] = j == to || i < middle && items[i] <= items[j] ? items[i++] : items[j++];
        }
        for (int k = from; k < to; k++) items[k] = spare[k];
    }

    static int find(int[] items, int wanted) {
        int low = 0, high = items.length - 1;
        while (low <= high) {
            int middle = (low + high) >> 1;
            if (items[middle] == wanted) return middle;
            if (items[middle] < wanted) low = middle + 1;
            else high = middle - 1;
        }
        return -1;
    }

    public static void main(String[] args) {
        int[] a = shuffled(200000), b = shuffled(3500), c = shuffled(2200), d = shuffled(150000);
        quick(a, 0, a.length - 1);
        insertion(b);
        bubble(c);
        merge(d, new int[d.length], 0, d.length);
        int total = 0;
        for (int item : d) total += find(a, item);
        int[] counts = new int[64];
        for (int round = 0; round < 10; round++) {
            for (int i = 0; i < counts.length; i++) counts[i] = 0;
            for (int i = 0; i < a.length; i++) counts[a[i] & 63]++;
            for (int i = round; i < a.length; i += 2) total += a[i];
        }
        System.out.println(total + " " + b[99] + " " + c[99] + " " + counts[9]);
    }
}
