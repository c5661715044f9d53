/** Doubles and floats in locals and arrays: matrices, a fractal, relaxation, a transform and integration. */
public class Numerics {
    static double multiply(int size) {
        double[][] a = new double[size][size], b = new double[size][size], c = new double[size][size];
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) a[i][j] = b[j][i] = 1.0 / (i + 2 * j + 1);
        }
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                double sum = 0;
                for (int k = 0; k < size; k++) sum += a[i][k] * b[k][j];
                c[i][j] = sum;
            }
        }
        return c[3][5];
    }

    static int julia(int size) {
        int total = 0;
        for (int cell = 0; cell < size * size; cell++) {
            double x = cell % size * 3.0 / size - 1.5, y = cell / size * 2.0 / size - 1;
            for (int step = 0; step < 100 && x * x + y * y <= 4.0; step++, total++) {
                double next = x * x - y * y - 0.8;
                y = 2.0 * x * y + 0.156;
                x = next;
            }
        }
        return total;
    }

    static float relax(int size) {
        float[] grid = new float[size * size];
        for (int x = 0; x < size; x++) grid[x] = x;
        for (int round = 0; round < 100; round++) {
            for (int y = 1; y < size - 1; y++) {
                for (int x = 1; x < size - 1; x++) {
                    int at = y * size + x;
                    grid[at] = 0.25f * (grid[at - 1] + grid[at + 1] + grid[at - size] + grid[at + size]);
                }
            }
        }
        return grid[3 * size + 9];
    }

    static void butterflies(double[] real, double[] imaginary) {
        for (int half = 1; half < real.length; half *= 2) {
            double cos = 0.6, sin = 0.8;
            for (int start = 0; start < real.length; start += 2 * half) {
                for (int i = start, j = start + half; i < start + half; i++, j++) {
                    double re = cos * real[j] - sin * imaginary[j], im = cos * imaginary[j] + sin * real[j];
                    real[j] = real[i] - re;
                    imaginary[j] = imaginary[i] - im;
                    real[i] += re;
                    imaginary[i] += im;
                }
            }
        }
    }

    static double circle(double x) {
        return Math.sqrt(1 - x * x);
    }

    public static void main(String[] args) {
        double[] real = new double[4096], imaginary = new double[4096];
        real[1] = 1;
        for (int round = 0; round < 40; round++) butterflies(real, imaginary);
        double area = 0;
        for (int i = 0; i < 1500000; i++) area += circle((i + 0.5) / 1500000) / 1500000;
        System.out.println((long) (multiply(160) * 1e9) + " " + julia(280) + " " + (int) (relax(120) * 1000));
        System.out.println(Double.doubleToLongBits(real[7]) + " " + (long) (area * 4e9));
    }
}
