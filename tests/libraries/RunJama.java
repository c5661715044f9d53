// library: libjama-java jama.jar
import Jama.Matrix;

/** JAMA: LU, QR, Cholesky, SVD and eigenvalues, printed as exact bit patterns. */
public class RunJama {
    public static void main(String[] args) {
        int n = 30;
        Matrix a = new Matrix(n, n), b = new Matrix(n, 2);
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) a.set(i, j, (next(2001) - 1000) / 250.0);
            b.set(i, 0, i);
            b.set(i, 1, next(100));
        }
        Matrix spd = a.transpose().times(a);
        System.out.println("det " + Double.doubleToLongBits(a.det()) + " rank " + a.rank());
        System.out.println("solve " + bits(a.solve(b)) + " inverse " + bits(a.inverse()));
        System.out.println("qr " + bits(a.qr().getR()) + " cholesky " + bits(spd.chol().getL()));
        System.out.println("svd " + bits(a.svd().getS()));
        System.out.println("eigen " + bits(a.eig().getD()) + " symmetric " + bits(spd.eig().getD()));
        System.out.println("small residual " + (a.times(a.solve(b)).minus(b).normF() < 1e-9));
    }

    static long bits(Matrix m) {
        long h = 0;
        for (double d : m.getRowPackedCopy()) h = h * 1000003 + Double.doubleToLongBits(d);
        return h;
    }

    static int seed = 12345;

    static int next(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % bound;
    }
}
