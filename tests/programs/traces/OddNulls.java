// flags: -XX:+ShowCodeDetailsInExceptionMessages
// no-rom: an image has no bytecode to explain
import asm.Nulls;
import java.util.function.BiConsumer;

/** What was null, in bytecode that javac does not emit. */
public class OddNulls {
    static void show(String label, BiConsumer<int[], int[]> method) {
        try {
            method.accept(null, null);
        } catch (NullPointerException thrown) {
            System.out.println(label + ": " + thrown.getMessage());
        }
    }

    public static void main(String[] args) {
        show("unlock", Nulls::unlock);
        show("swapped", Nulls::swapped);
        show("dupX1", Nulls::dupX1);
        show("dupX2", Nulls::dupX2);
        show("dup2X1", Nulls::dup2X1);
        show("dup2X2", Nulls::dup2X2);
        show("wideLocal", Nulls::wideLocal);
        show("overwritten", Nulls::overwritten);
        show("inSubroutine", Nulls::inSubroutine);
        show("afterSubroutine", Nulls::afterSubroutine);
        show("reachedFromBelow", Nulls::reachedFromBelow);
        show("twiceFromBelow", Nulls::twiceFromBelow);
        show("loopHead", Nulls::loopHead);
        show("bothFromBelow", Nulls::bothFromBelow);
        show("leaked", Nulls::leaked);
        show("leakedInSwitch", Nulls::leakedInSwitch);
        show("afterDeadCode", Nulls::afterDeadCode);
    }
}
