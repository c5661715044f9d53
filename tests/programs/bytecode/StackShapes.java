import asm.Shuffles;

/** The dup and swap family, and stacks that javac never builds. */
public class StackShapes {
    public static void main(String[] args) {
        Object text = new StringBuilder("text");
        Shuffles.narrow(7, 0x100000002L, text, 0.25, 1.5f);
        Shuffles.wide(7, 0x100000002L, text, 0.25, 1.5f);
        Shuffles.overwritten(7, 0x100000002L, text, 0.25, 1.5f);
        for (int flag = 0; flag < 2; flag++) {
            Shuffles.joins(flag);
            Shuffles.handlers(flag);
        }
        Shuffles.narrowing(0x1289fe);
    }
}
