// no-rom: it puts the names of its classes together

import java.util.function.IntSupplier;

/** Loads classes and calls each of their methods once, which has it verified and translated. */
public class Verifying {
    @SuppressWarnings("deprecation")
    public static void main(String[] args) throws ReflectiveOperationException {
        int sum = 0;
        for (int i = 100; i < 150; i++) {
            sum += ((IntSupplier) Class.forName("corpus.Sample" + i).newInstance()).getAsInt();
        }
        System.out.println(sum);
    }
}
