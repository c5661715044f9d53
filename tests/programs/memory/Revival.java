// flags: -Xmx4m
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;

/** Takes objects out of weak places in the middle of collections that would otherwise have freed them. */
public class Revival {
    private static final int TURNS = 1500;

    static String word(int number) {
        return String.valueOf(new char[] {'w', (char) ('a' + number % 26), (char) ('a' + number / 26 % 2)});
    }

    public static void main(String[] args) {
        Object[] revived = new Object[40];
        WeakReference<?>[] weak = new WeakReference<?>[7];
        SoftReference<Parcel> soft = new SoftReference<>(new Parcel(5));
        int softSum = 0;
        for (int turn = 0; turn < TURNS; turn++) {
            WeakReference<?> reference = weak[turn % weak.length];
            Object object = reference == null ? null : reference.get();
            revived[turn % revived.length] = object != null ? object : new Parcel(turn);
            weak[turn % weak.length] = new WeakReference<>(new Parcel(turn));
            Litter.drop(8);
            Parcel.open(revived[Math.max(0, turn - 30) % revived.length]);
            softSum += Parcel.open(soft.get());
        }
        System.out.println(softSum);

        // Each word is interned, dropped for a while, and interned again.
        String[] words = new String[20];
        int same = 0;
        for (int turn = 0; turn < TURNS; turn++) {
            words[turn % words.length] = word(turn).intern();
            Litter.drop(8);
            int earlier = Math.max(0, turn - 15);
            same += words[earlier % words.length] == word(earlier).intern() ? 1 : 0;
        }
        System.out.println(same);
        System.out.println(word(27).intern() == "wbb");
    }
}
