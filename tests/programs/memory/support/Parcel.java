/** A small graph that can tell whether it is still whole. */
final class Parcel {
    private final int number;
    private final int[] contents;

    Parcel(int number) {
        this.number = number;
        contents = new int[] {number, ~number};
    }

    /** Returns the number in a parcel, after checking that the collector has not reused its memory. */
    static int open(Object object) {
        Parcel parcel = (Parcel) object;
        if (parcel.contents.length != 2 || parcel.contents[0] != parcel.number || parcel.contents[1] != ~parcel.number) {
            throw new AssertionError("parcel " + parcel.number + " is damaged");
        }
        return parcel.number;
    }
}
