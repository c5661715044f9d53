import asm.Giants;

/** The longest legal method, deep stacks, wide instructions and the most arguments. */
public class Extremes {
    public static void main(String[] args) {
        System.out.println(Giants.longest(1, 0) + " " + Giants.longest(1, 3));
        System.out.println(Giants.densest(0) + " " + Giants.densest(2) + " " + Giants.densest(1));
        System.out.println(Giants.deepest(5));
        Giants.farLocals(new StringBuilder("far"));
        System.out.println(Giants.manyArguments(3));
    }
}
