import asm.Preverified;
import asm.Subroutines;

/** Classes from before StackMapTable: subroutines, and CLDC's StackMap. */
public class OldClasses {
    public static void main(String[] args) {
        for (int n = 0; n < 3; n++) {
            System.out.println(Subroutines.tryFinally(n));
            Subroutines.nested(n);
            System.out.println(Subroutines.abandoned(n * 3) + " " + Subroutines.caughtWithin(n));
            Preverified.run(n);
        }
    }
}
