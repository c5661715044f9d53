/** Exceptions thrown by the program and by the VM, caught some frames up, past `finally`. */
public class Exceptions {
    static int cleanups;

    static int descend(int depth, int[] array) {
        if (depth == 0) {
            if (array.length == 0) {
                throw new IllegalStateException("empty");
            }
            return array[array.length];
        }
        try {
            return descend(depth - 1, array);
        } finally {
            cleanups++;
        }
    }

    public static void main(String[] args) {
        int[][] arrays = {{}, {1}};
        int thrown = 0, raised = 0;
        for (int i = 0; i < 5000; i++) {
            try {
                descend(i % 5, arrays[i & 1]);
            } catch (IllegalStateException e) {
                thrown++;
            } catch (IndexOutOfBoundsException e) {
                raised++;
            }
        }
        System.out.println(thrown + " " + raised + " " + cleanups);
    }
}
