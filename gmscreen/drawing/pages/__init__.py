"""Page layout, in millimetres, for the preview, the printer and PDF alike.

Text and drawings become `Box`es, boxes go down the page as `Block`s, and a `Document` paints them.
"""
