// library: sat4j org.sat4j.core.jar
// no-rom: it has no keep-rules
import java.util.function.IntUnaryOperator;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ISolver;
import org.sat4j.tools.ModelIterator;

/** Counts Latin squares, and proves that eight guests do not fit in seven rooms. */
public class Schedule {
    static VecInt literals(int count, IntUnaryOperator variable) {
        var literals = new VecInt();
        for (int i = 0; i < count; i++) literals.push(1 + variable.applyAsInt(i));
        return literals;
    }

    public static void main(String[] args) throws Exception {
        ISolver squares = new ModelIterator(SolverFactory.newDefault());
        squares.newVar(64);
        for (int cell = 0; cell < 16; cell++) {
            int a = cell / 4, b = cell % 4;
            squares.addExactly(literals(4, i -> 16 * a + 4 * b + i), 1);
            squares.addExactly(literals(4, i -> 16 * a + 4 * i + b), 1);
            squares.addExactly(literals(4, i -> 16 * i + 4 * a + b), 1);
        }
        int count = 0;
        for (; squares.isSatisfiable(); squares.model()) count++;
        System.out.println(count + " Latin squares of order 4");

        ISolver hotel = SolverFactory.newDefault();
        hotel.newVar(56);
        for (int n = 0; n < 8; n++) {
            int which = n;
            hotel.addClause(literals(7, room -> 7 * which + room));
            if (which < 7) hotel.addAtMost(literals(8, guest -> 7 * guest + which), 1);
        }
        System.out.println("the guests fit: " + hotel.isSatisfiable() + ", after "
                + hotel.getStat().get("conflicts") + " conflicts");
    }
}
