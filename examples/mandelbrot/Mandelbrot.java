import java.util.ArrayList;
import java.util.List;

/** Draws the Mandelbrot set, with a thread for each row. `cargo xtask examples` makes the JAR. */
public class Mandelbrot {
    private static final int COLUMNS = 78;
    private static final int ROWS = 25;
    private static final int MAX_STEPS = 500;
    private static final String SHADES = "  ..,,::--==++**%";

    record Complex(double re, double im) {
        Complex squarePlus(Complex c) {
            return new Complex(re * re - im * im + c.re, 2 * re * im + c.im);
        }

        boolean hasEscaped() {
            return re * re + im * im > 4;
        }
    }

    static char shade(Complex c) {
        Complex z = c;
        for (int step = 0; step < MAX_STEPS; step++) {
            if (z.hasEscaped()) {
                return SHADES.charAt(Math.min(step, SHADES.length() - 1));
            }
            z = z.squarePlus(c);
        }
        return '@';
    }

    static String draw(int row) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < COLUMNS; column++) {
            line.append(shade(new Complex(2.8 * column / COLUMNS - 2.1, 0.1 * (row - ROWS / 2))));
        }
        return line.toString();
    }

    public static void main(String[] args) throws InterruptedException {
        String[] picture = new String[ROWS];
        List<Thread> painters = new ArrayList<>();
        for (int i = 0; i < ROWS; i++) {
            int row = i;
            painters.add(new Thread(() -> picture[row] = draw(row)));
        }
        painters.forEach(Thread::start);
        for (int row = 0; row < ROWS; row++) {
            painters.get(row).join();
            System.out.println(picture[row]);
        }
    }
}
