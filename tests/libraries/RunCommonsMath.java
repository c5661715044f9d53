// library: libcommons-math3-java commons-math3.jar
import java.util.Arrays;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.complex.Complex;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.primes.Primes;
import org.apache.commons.math3.random.MersenneTwister;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.math3.util.FastMath;

/** Commons Math: statistics, root finding, complex numbers and eigenvalues. */
public class RunCommonsMath {
    public static void main(String[] args) {
        MersenneTwister random = new MersenneTwister(7);
        DescriptiveStatistics statistics = new DescriptiveStatistics();
        for (int i = 0; i < 1000; i++) {
            statistics.addValue(random.nextGaussian());
        }
        System.out.print(statistics);
        System.out.println(new BrentSolver().solve(100, x -> FastMath.cos(x) - x, 0, 1));
        System.out.println(new Complex(1, 2).pow(0.5) + " " + Primes.primeFactors(600851475));
        double[][] matrix = {{2, 1, 0}, {1, 3, 1}, {0, 1, 5}};
        double[] values = new EigenDecomposition(MatrixUtils.createRealMatrix(matrix)).getRealEigenvalues();
        System.out.println(Arrays.toString(values));
    }
}
