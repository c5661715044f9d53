/** The objects of generated code, whose classes extend this one. Each field is named after its type. */
public class Cell implements Shape {
    public boolean z;
    public byte b;
    public char c;
    public short s;
    public int i;
    public long j;
    public float f;
    public double d;
    public Object object;
    public Cell cell = this;
    public byte[] bytes;
    public char[] chars;
    public int[] ints;
    public double[] doubles;
    public Object[] objects;

    public Cell() {
        bytes = Support.bytes;
        chars = Support.chars;
        ints = Support.ints;
        doubles = Support.doubles;
        objects = Support.objects;
    }

    /** Is short enough to inline. */
    public Cell(int i) {
        this.i = i;
    }

    public Cell(int i, long j, Object object) {
        this();
        this.i = i;
        this.j = j;
        this.object = object;
    }

    public final int getI() {
        return i;
    }

    public final void setJ(long j) {
        this.j = j;
    }

    public double blend(float weight, double other) {
        return d = weight * other + i;
    }

    @Override
    public int sides(int scale) {
        return i += scale;
    }

    /** A second class for virtual calls to find. */
    public static final class Odd extends Cell {
        @Override
        public double blend(float weight, double other) {
            return other - weight;
        }

        @Override
        public int sides(int scale) {
            return scale ^ 5;
        }
    }
}
