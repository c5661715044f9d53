// library: libcommons-math3-java commons-math3.jar
// no-rom: it has no keep-rules
import java.util.List;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.exception.MathIllegalArgumentException;
import org.apache.commons.math3.fitting.PolynomialCurveFitter;
import org.apache.commons.math3.fitting.WeightedObservedPoints;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.optim.linear.LinearConstraint;
import org.apache.commons.math3.optim.linear.LinearConstraintSet;
import org.apache.commons.math3.optim.linear.LinearObjectiveFunction;
import org.apache.commons.math3.optim.linear.NonNegativeConstraint;
import org.apache.commons.math3.optim.linear.Relationship;
import org.apache.commons.math3.optim.linear.SimplexSolver;
import org.apache.commons.math3.random.Well19937c;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** Fits a curve to noisy readings, decomposes a matrix, and solves a linear program. */
public class Cooling {
    public static void main(String[] args) {
        var noise = new NormalDistribution(new Well19937c(4), 0, 0.5);
        var points = new WeightedObservedPoints();
        var readings = new DescriptiveStatistics();
        for (int i = 0; i < 3000; i++) {
            double minute = i / 100.0, degrees = 90 - 4 * minute + 0.06 * minute * minute + noise.sample();
            points.add(minute, degrees);
            readings.addValue(degrees);
        }
        double[] fit = PolynomialCurveFitter.create(2).fit(points.toList());
        System.out.printf("fit %.4f %.4f %.4f%n", fit[0], fit[1], fit[2]);
        System.out.printf("median %.4f, deviation %.4f%n", readings.getPercentile(50), readings.getStandardDeviation());

        var matrix = MatrixUtils.createRealMatrix(60, 60);
        for (int i = 0; i < 3600; i++) matrix.setEntry(i / 60, i % 60, 1.0 / (1 + Math.abs(i / 60 - i % 60)));
        System.out.printf("largest eigenvalue %.6f%n", new EigenDecomposition(matrix).getRealEigenvalue(0));

        var limits = new LinearConstraintSet(List.of(
                new LinearConstraint(new double[] {2, 1}, Relationship.GEQ, 11),
                new LinearConstraint(new double[] {1, 3}, Relationship.GEQ, 13)));
        var best = new SimplexSolver()
                .optimize(new LinearObjectiveFunction(new double[] {5, 4}, 0), limits, new NonNegativeConstraint(true));
        System.out.printf("cheapest %.2f at %.2f, %.2f%n", best.getValue(), best.getPoint()[0], best.getPoint()[1]);
        try {
            new LUDecomposition(MatrixUtils.createRealMatrix(2, 3));
        } catch (MathIllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }
}
