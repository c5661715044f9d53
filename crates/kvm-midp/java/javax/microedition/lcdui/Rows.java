package javax.microedition.lcdui;

/** Lays items out in rows, and leaves each one's place in it. */
final class Rows {
    private static final int GAP = Theme.PADDING;

    private Rows() {}

    /** Gives the height of it all. */
    static int layOut(Item[] items, int width) {
        int y = 0;
        int alignment = Item.LAYOUT_LEFT;
        for (int start = 0; start < items.length; ) {
            alignment = items[start].alignmentOr(alignment);
            int end = start;
            int used = 0;
            do {
                Item item = items[end++];
                item.width = Math.min(width, wantedWidth(item));
                used += item.width;
            } while (end < items.length && joins(items[end - 1], items[end], alignment, width - used));
            y += layOutRow(items, start, end, alignment, width - used, y) + GAP;
            start = end;
        }
        return y;
    }

    private static boolean joins(Item previous, Item item, int alignment, int room) {
        return !previous.endsRow() && !item.startsRow() && item.alignmentOr(alignment) == alignment
                && wantedWidth(item) <= room;
    }

    private static int wantedWidth(Item item) {
        return item.has(Item.LAYOUT_SHRINK) ? item.minimumWidth() : item.preferredWidth();
    }

    private static int layOutRow(Item[] items, int start, int end, int alignment, int spare, int y) {
        int expanding = 0;
        for (int i = start; i < end; i++) {
            int growth = Math.max(0, Math.min(spare, items[i].preferredWidth() - items[i].width));
            items[i].width += growth;
            spare -= growth;
            expanding += items[i].has(Item.LAYOUT_EXPAND) ? 1 : 0;
        }
        int height = 0;
        for (int i = start; i < end; i++) {
            Item item = items[i];
            if (item.has(Item.LAYOUT_EXPAND)) {
                int growth = spare / expanding--;
                item.width += growth;
                spare -= growth;
            }
            item.height = item.preferredHeight(item.width);
            height = Math.max(height, item.height);
        }
        int x = alignment == Item.LAYOUT_RIGHT ? spare : alignment == Item.LAYOUT_CENTER ? spare / 2 : 0;
        for (int i = start; i < end; i++) {
            Item item = items[i];
            item.height = item.has(Item.LAYOUT_VEXPAND) ? height : item.height;
            int below = height - item.height;
            item.x = x;
            item.y = y + (item.has(Item.LAYOUT_VCENTER) ? below / 2 : item.has(Item.LAYOUT_TOP) ? 0 : below);
            item.placed();
            x += item.width;
        }
        return height;
    }
}
