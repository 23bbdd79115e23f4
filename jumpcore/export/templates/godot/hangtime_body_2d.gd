%% set D = "2D"
%% include "_body.gd"
